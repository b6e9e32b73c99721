/** Lets one reader sleep until input arrives or a deadline passes, with no polling. */
export class Doorbell {
  private wake?: () => void;

  ring(): void {
    this.wake?.();
  }

  /** False once the deadline, a time on `performance.now()`, has passed. */
  async wait(deadline: number): Promise<boolean> {
    const left = deadline - performance.now();
    if (left <= 0) return false;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (left < Infinity) timer = setTimeout(resolve, Math.ceil(left));
    });
    clearTimeout(timer);
    return true;
  }
}

export const deadlineIn = (seconds: number): number => performance.now() + 1000 * seconds;
