export default {
  paths: ['features/**/*.feature'],
  import: ['steps/**/*.ts'],
  loader: ['ts-node/esm'],
  format: ['summary'],
};
