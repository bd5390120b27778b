import { FeaturesProvider } from "./app/features.tsx";
import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "./ui/theme.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { App } from "./app/App.tsx";
import { queryClient } from "./client/query-client.ts";
import { followBack, overExtraEntry } from "./ui/back.ts";
import { ignoreDoubleTaps } from "./ui/double-tap.ts";
import { startTranslation } from "./ui/language.ts";
import { followVisibleArea } from "./ui/visible-area.ts";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

followVisibleArea();
followBack();
ignoreDoubleTaps();

void startTranslation().then(() =>
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <Router aroundNav={overExtraEntry}>
          <FeaturesProvider>
            <App />
          </FeaturesProvider>
        </Router>
      </QueryClientProvider>
    </StrictMode>,
  ),
);
