// seedrandom's main file loads seven generators and node:crypto. This is the one in use.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
