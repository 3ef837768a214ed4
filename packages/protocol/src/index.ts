export * from './codes.ts';
export * from './commands.ts';
export * from './http.ts';
export * from './limits.ts';
export * from './messages.ts';
export * from './refusals.ts';
export * from './table-view.ts';
