import { vi } from 'vitest';

// The files of a worker share dist/ and the packages, but each gets its own test/support/, whose hooks are per file.
vi.resetModules();
