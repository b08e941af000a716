import { TILE_PARTS } from '../../well/tiles.js';

const BUTTONS =
  'primary touch undo redo copy start pause resume continue restart play-again ok save exit close settings sound spawn watch download share own-game previous-piece next-piece play-from-here open retry reset back reopen new-game done more fullscreen';

/** Every part of the panels, for a layout to pass on to the page. */
export const PANEL_PARTS =
  'panel,hint,label,value,stat,tile,ghost,trail,cleared,well,notice,countdown,menu,title,result,rank,field,button,switch,keys,key,touch-pad,touch-help,row,live-row,own-row,new-row,status,message,dialog,' +
  TILE_PARTS.join() +
  BUTTONS.replace(/ ?(\S+)/g, ',$1-button');

/** The board and the touch buttons have no panel's box for a page to style. */
export const BOXLESS_PARTS = PANEL_PARTS.replace('panel,', '');
