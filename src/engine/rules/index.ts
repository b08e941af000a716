import { arcade } from './arcade.js';
import { modern } from './modern.js';
import { scatter } from './scatter.js';
import { squared } from './squared.js';

export const RULE_SETS = { arcade, squared, scatter, modern };

export type RulesName = keyof typeof RULE_SETS;
