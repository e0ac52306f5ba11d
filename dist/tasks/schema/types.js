export const nameOf = (path) => path.join(".");
