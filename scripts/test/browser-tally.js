import { writeFileSync } from 'node:fs';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A web-test-runner reporter that writes the counts to a file, as JSON. */
export const browserTally = (file) => ({
  stop({ sessions }) {
    const tally = { passed: 0, failed: 0, skipped: 0 };
    for (const session of sessions) {
      const outcomes = testsOf(session.testResults).map(({ passed, skipped }) =>
        skipped ? 'skipped' : passed ? 'passed' : 'failed',
      );
      // A file that did not load, or did not finish, has no failed test to show for it.
      if (!session.passed && !outcomes.includes('failed')) outcomes.push('failed');
      for (const outcome of outcomes) tally[outcome]++;
    }
    writeFileSync(file, JSON.stringify(tally));
  },
});
