export async function browser() {}
