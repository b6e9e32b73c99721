/** A file of its own because code run from bytecode cannot import: the build puts the launcher's here. */
export const importModule = (url: string): Promise<unknown> => import(url);
