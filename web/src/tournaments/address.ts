export const tournamentAddress = (id: string) => `/tournaments/${id}`;
