// seedrandom's types describe only its main file.
declare module 'seedrandom/lib/alea.js' {
  import { alea } from 'seedrandom';
  export default alea;
}
