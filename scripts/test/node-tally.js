/** A node:test reporter whose whole output is the counts, as JSON. */
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    // A suite counts only for a failure of its own, such as a hook's.
    if (
      data.details.type === 'suite' &&
      (type === 'test:pass' || data.details.error?.failureType === 'subtestsFailed')
    )
      continue;
    tally[data.skip || data.todo ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed']++;
  }
  yield JSON.stringify(tally);
}
