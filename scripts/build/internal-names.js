/**
 * Properties that the CDN module may shorten. A name belongs here only if no page, stored format, browser, library
 * or other copy of this library ever sees it. Leaving a name out is always safe.
 */
export const INTERNAL_NAMES = `
  active$ all$ alsoSavingTo announce bag beginAt boards boards$ catchUp chained checkChoice chooseGame
  clearStreak clockMs clockRunsInPause complaint contest covering currentSettings dealer dependsOn downs$
  dueAt earnedLevel endsAt entered extraActions fallPeriod fell found guards hardDropPoints hasMoved
  holdsLevel inTable inTurn intent isAtLimit isCurrent isDefault isReached isRule isUnranked isWanted
  kicks language$ limitMs locking lowestRow moved nextChangeAt nextPlayer nextTickAt ofResult ownStrings
  owner perform pieceChanges$ placing placings$ playUntil presses$ problem$ problems propertyOnly
  quietUntil racesTo renderPanel resetsLeft resting retryFailed rightToLeft roleOf rootClasses running
  saveAndRank service$ services$ setState shapes showMore showPlay showState softDropPoints softDropWaits
  source$ speech standingOf steer stopAwaitingRanks supply takeNewProblems takeUnsaved tookFocus
  touchedDown turns unfinished upcoming ups$ upwardKicks uses usual view$ visit waitUntil wantsFocus
  window$ wordAt words
`
  .trim()
  .split(/\s+/);
