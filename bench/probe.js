// Loaded into the program with --import. It reports to a file on SIGUSR2, and at exit.
import { appendFileSync } from 'node:fs';

let writes = 0;
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (...args) => {
  writes++;
  return write(...args);
};

function report() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const figures = {
    writes,
    cpu: (userCPUTime + systemCPUTime) / 1000,
    megabytes: (maxRSS * 1024) / 1e6,
  };
  appendFileSync(process.env.PROBE_FILE, `${JSON.stringify(figures)}\n`);
}
process.on('SIGUSR2', report).on('exit', report);
