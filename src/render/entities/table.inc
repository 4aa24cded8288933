// The entities that have a look of their own: the FigureStyle that each one's file defines.
FIGURE(FIGURE_DOOR)
FIGURE(FIGURE_EMBER)
FIGURE(FIGURE_HINT)
FIGURE(FIGURE_LAMP)
FIGURE(FIGURE_PLATFORM)
FIGURE(FIGURE_SENTRY)
