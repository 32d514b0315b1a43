export interface ConnectionEvents {}
