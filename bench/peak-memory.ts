// Loaded before a command, to report its peak resident memory in kB.
process.on('exit', () => console.error(process.resourceUsage().maxRSS));
