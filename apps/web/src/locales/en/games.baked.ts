import { excerpt } from '../excerpt.ts';

export default excerpt('en');
