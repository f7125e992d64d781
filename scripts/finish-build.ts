// The steps of the build after `tsc`. Each reads what the earlier ones have written, so none is loaded before its turn.
await import('./precompile.js');
await import('./parse-features.js');
await import('./bundle.js');
await import('./check-patches.js');
