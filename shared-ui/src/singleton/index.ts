// The shell provides this entry to every remote at run time, so removing an export breaks released remotes.
export * from './booking-draft';
export * from './loader-context';
export * from './locale';
export * from './session';
export * from './toasts';
