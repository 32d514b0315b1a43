import { useQuery } from '@tanstack/react-query'

/** Code that is fetched when it is first needed, for a screen that can do without it until then. */
export const useLazyCode = <Code>(name: string, load: () => Promise<Code>, isNeeded: boolean) =>
  useQuery({
    queryKey: ['code', name],
    queryFn: load,
    enabled: isNeeded,
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
  }).data
