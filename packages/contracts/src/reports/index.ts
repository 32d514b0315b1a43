export const reportsArea = {}
