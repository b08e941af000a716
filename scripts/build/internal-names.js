/**
 * Properties that the CDN module may shorten. A name belongs here only if no page, stored format, browser, library
 * or other copy of this library ever sees it. That rules out all that a `GameState` holds, since a page may hand one
 * to the engine's own file. Leaving a name out is always safe.
 */
export const INTERNAL_NAMES = `
  active$ all$ alsoSavingTo announce answered attacked beginAt boards boards$ catchUp checkChoice choices
  chooseGame clockRunsInPause complaint configuration contest countdownMs covering currentSettings dependsOn
  downs$ found givenUp$ guards hasMoved inTable intent inTurn isAtLimit isCurrent isDefault isRule language$
  menuRemark moreButton newest nextPlayer nextTickAt ofResult owner ownStrings padPlace perform performed
  pieceChanges$ placing placings$ played playUntil presses$ problem$ problems propertyOnly quietUntil
  renderPanel resultCard retryFailed rightToLeft roleOf rootClasses running saveAndRank sendings service$
  services$ setState showPlay showState softDropWaits source$ speech steer stopAwaitingRanks takeNewProblems
  takeUnsaved tookFocus unfinished upcoming ups$ uses usual view$ visit waitUntil wanted wantsFocus window$
  words
`
  .trim()
  .split(/\s+/);
