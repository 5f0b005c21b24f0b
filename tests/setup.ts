import * as fc from 'fast-check';

// One fixed seed, so that a failure is the same on every machine.
fc.configureGlobal({ seed: 57 });
