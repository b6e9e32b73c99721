// Says when a game was played, in the time zone of this computer.

/** Gives the date and the time of day, such as "2026-12-26 19:40". */
export function localTime(time: string): string {
  const date = new Date(time);
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export const timeOfDay = (time: string): string => localTime(time).slice(11);

/** Gives Today, Yesterday, or a date such as "26 December". It adds any year but this one. */
export function dayOf(time: string, now: Date): string {
  const date = new Date(time);
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  if (date.toDateString() === now.toDateString()) return 'Today';
  if (date.toDateString() === yesterday.toDateString()) return 'Yesterday';
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year });
}
