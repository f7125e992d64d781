/** The kinds of event that each small operation reports. The bindings read this too, so it imports nothing. */
export const REPORTED = {
  clock: ['button-shown', 'announced', 'wave-started', 'finished'],
  spawn: ['created', 'carrier', 'placed', 'moved', 'stunned', 'rejected', 'died', 'removed', 'dropped', 'music'],
  circle: ['circle-created', 'circle-looping', 'circle-closing', 'circle-removed', 'moved', 'stunned', 'unstunned'],
  rush: ['rush-ended'],
  leader: ['retreated', 'removed'],
  zombies: ['harmed', 'changed', 'moved', 'rush-ended', 'retreated', 'died', 'dropped', 'removed', 'erased'],
  portal: ['portal-created', 'portal-opened', 'portal-emitted', 'portal-closing', 'portal-removed'],
  smoke: ['smoke-alert', 'smoke-roar', 'smoke-active', 'smoke-pass', 'smoke-cleared'],
  pipe: ['pipe-entered', 'moved', 'pipe-left', 'pipe-blocked', 'pipe-delayed', 'pipe-unblocked'],
} as const;
