/** The build targets that `npm start` makes: all that the demo's pages and servers load. */
export const DEMO_TARGETS = ['cdn', 'diagram', 'auto', 'embed', 'iife', 'engine', 'server'];
