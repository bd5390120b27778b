import sharp from "sharp";

// No other decoder ever sees an upload: SVG above all, which is a document.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Jpeg", "Png", "Webp", "Nsgif"].map((format) => `VipsForeignLoad${format}Buffer`) });

export { sharp };
