/** Puts Python beside the scripts. */
export async function copyPython() {}
