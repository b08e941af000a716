// What the react and vue entries import as: they hold only types.
export {};
