import FastSampler from "fast-2d-poisson-disk-sampling";
import GeneralSampler from "poisson-disk-sampling";

const sampling = (Sampler) => ({
  poisson:
    ({ side, radius }) =>
    () =>
      new Sampler({ shape: [side, side], minDistance: radius, tries: 30 }).fill(),
});

export const general = sampling(GeneralSampler);
export const fast = sampling(FastSampler);
