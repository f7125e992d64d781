const features = { paths: ['features/**/*.feature'], format: ['summary'] };

export default { ...features, import: ['steps/**/*.ts'], loader: ['ts-node/esm'] };

/** After `npm run build`, `--profile built` starts faster. */
export const built = { ...features, import: ['dist/steps/**/*.js'] };
