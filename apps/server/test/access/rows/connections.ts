export const connectionRows = {}
