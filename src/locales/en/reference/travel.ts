import type { travel as es } from "../../es/reference/travel.ts";
import type { Shape } from "../../shape.ts";

export const travel: Shape<typeof es> = {
  "travel.pace": {
    title: "Travelling pace",
    text: "Stops included, a road takes you 32 km a day at 4.8 km/h, and open country 20 at just over 3 km/h. A mount doubles that. A vehicle has a pace of its own.",
    ruling: "Open country is reckoned at 3 km/h.",
  },
  "travel.journey": {
    title: "Journeys",
    text: "Terrain and high gravity shorten a day's march.",
    ruling:
      "A journey is made of legs. Each goes at its slowest traveller's pace, and only the worse of terrain and gravity counts. The legs share their days of march: each uses as much of a day as its distance is of its daily pace. Each full march takes 28 hours, and what is left at the end goes by the hour, at the pace of the legs that it falls on. By road, 40 km is 1 day, 1 hour and 40 minutes; and 90 km, in one leg or three, 2 days, 5 hours and 25 minutes. Nobody sets out in the middle of a fight.",
  },
  "travel.calendar": {
    title: "The calendar",
    text: "A day is 28 hours long, and 312 of them make a year.",
    ruling:
      "The GM sets the game's clock, and what it moves on by comes off the time that each character has pending. A new day on it renews recovery rolls and first aid.",
  },
};
