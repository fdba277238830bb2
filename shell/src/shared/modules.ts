import * as singleton from '@nikhaar/shared-ui/singleton';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as reactDom from 'react-dom';
import * as styledComponents from 'styled-components';
import * as reactQuery from './react-query';
import * as reactRouter from './react-router';

/** All that a remote gets from the shell. A released remote may use any of these exports, so none may go. */
export const SHARED_MODULES: Record<string, object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'react-router': reactRouter,
  '@tanstack/react-query': reactQuery,
  'styled-components': styledComponents,
  '@nikhaar/shared-ui/singleton': singleton,
};
