/** Every part of the panels, for a layout to pass on to the page. */
export const PANEL_PARTS =
  'panel,hint,label,value,stat,tile,ghost,trail,cleared,well,notice,menu,title,field,button,primary-button,switch,keys,key,touch-pad,touch-button,row,live-row,status,message,dialog';
