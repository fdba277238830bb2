import type { QueryClient } from '@tanstack/react-query';
import { createContext } from 'react-router';

/** Hands loaders the query client: the browser's only one, or on the server this request's own. */
export const queryClientContext = createContext<QueryClient>();
