import { quote } from '../../engine/options.js';
import { dayOf } from '../../scores/model/category.js';
import {
  DAY_MS,
  kindOf,
  PERIOD_KINDS,
  periodAt,
  readPeriod,
  type PeriodKind,
} from '../../scores/model/period.js';
import { checkWhole, DEFAULTS, MOST_KEPT, MOST_RETAINED_DAYS, type ScoreboardOptions } from '../options.js';
import type { Capacity } from './capacity.js';

/** This server's flags, which say what is listed. No stored data depends on them, so they can change. */
export class Contest implements Capacity {
  readonly keep: number;
  readonly periods: readonly PeriodKind[];
  readonly bestPerPlayer: boolean;
  readonly retainDays?: number;

  /** Throws if an option is wrong. */
  constructor({ keep = DEFAULTS.keep, periods = [], bestPerPlayer = false, retainDays }: ScoreboardOptions) {
    checkWhole('keep', keep, MOST_KEPT);
    if (retainDays !== undefined) checkWhole('retainDays', retainDays, MOST_RETAINED_DAYS);
    const wrong = Array.isArray(periods)
      ? periods.filter((kind) => !PERIOD_KINDS.some((known) => known === kind))
      : [periods];
    if (wrong.length > 0) {
      throw new RangeError(`The periods must be a list of day, week or month, not ${quote(wrong[0])}.`);
    }
    this.keep = keep;
    this.bestPerPlayer = bestPerPlayer;
    this.retainDays = retainDays;
    this.periods = PERIOD_KINDS.filter((kind) => periods.includes(kind));
  }

  hasPeriod(period: string): boolean {
    const kind = kindOf(period);
    return !kind || this.periods.includes(kind);
  }

  /** `retainDays` ago. */
  cutoffMs(): number {
    return Date.now() - (this.retainDays ?? Infinity) * DAY_MS;
  }

  /** Whether that period, or the day of a daily category, ended before the cutoff. */
  hasExpired(category: string, period: string): boolean {
    if (!this.retainDays) return false;
    return [period, readPeriod(dayOf(category) ?? '') ?? 'all'].some((name) => {
      const kind = kindOf(name);
      return kind && name < periodAt(kind, this.cutoffMs());
    });
  }
}
