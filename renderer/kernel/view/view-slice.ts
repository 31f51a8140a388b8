import type { EditorStores } from './current.ts';
import type { ViewSlice } from './view.ts';

export interface SliceStore<State> {
  getState(): State;
  setState(change: Partial<State> | ((state: State) => Partial<State>)): void;
}

/**
 * Declares view state that a feature owns. Returns the function that finds it.
 * It is kept inside the view, so tools and worker queries follow it, and it resets in the same change as the scene.
 */
export function defineViewSlice<State extends object>(
  initial: State,
  resets: { withScene?: readonly (keyof State)[]; withProject?: readonly (keyof State)[] } = {},
): (editor: Pick<EditorStores, 'view'>) => SliceStore<State> {
  const { withScene = [], withProject = [] } = resets;
  const initialValues = (keys: readonly (keyof State)[]) => Object.fromEntries(keys.map((key) => [key, initial[key]]));
  const slice: ViewSlice = { scene: initialValues(withScene), project: initialValues([...withScene, ...withProject]) };
  return ({ view }) => {
    // Only `setState` below stores under this key, so the value is a State.
    const getState = () => (view.getState().slices.get(slice) as State | undefined) ?? initial;
    return {
      getState,
      setState(change) {
        const state = { ...getState(), ...(typeof change === 'function' ? change(getState()) : change) };
        view.setState(({ slices }) => ({ slices: new Map(slices).set(slice, state) }));
      },
    };
  };
}
