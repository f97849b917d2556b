// Imports that the build turns into strings.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*?bundled" {
  const script: string;
  export default script;
}

declare module "*?text" {
  const contents: string;
  export default contents;
}
