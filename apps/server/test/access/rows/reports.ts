export const reportRows = {}
