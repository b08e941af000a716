const two = (value: number) => String(Math.floor(value)).padStart(2, '0');

/** `HH:MM:SS`, or for a race `MM:SS.hh`, with the hours only if there are any. */
export function timeText(ms: number, hundredths = false): string {
  const hours = `${two(ms / 3_600_000)}:`;
  const minutes = `${two((ms / 60_000) % 60)}:${two((ms / 1000) % 60)}`;
  return hundredths ? `${ms < 3_600_000 ? '' : hours}${minutes}.${two((ms % 1000) / 10)}` : hours + minutes;
}
