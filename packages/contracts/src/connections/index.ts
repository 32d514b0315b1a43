export const connectionsArea = {}
