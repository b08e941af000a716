export type Goal = 'endless' | `lines:${number}` | `seconds:${number}`;

/** The longest game that a replay holds. */
export const MAX_SECONDS = 12 * 60 * 60;
export const MAX_GOAL_LINES = 10_000;

/** The N of a goal of that kind, or Infinity for any other goal. */
export function goalTarget(goal: string, kind: 'lines' | 'seconds'): number {
  return goal.startsWith(kind) ? Number(goal.slice(kind.length + 1)) : Infinity;
}

export function isGoal(goal: unknown): goal is Goal {
  return (
    goal === 'endless' ||
    (typeof goal === 'string' &&
      /^(lines|seconds):[1-9]\d*$/.test(goal) &&
      (goalTarget(goal, 'lines') <= MAX_GOAL_LINES || goalTarget(goal, 'seconds') <= MAX_SECONDS))
  );
}
