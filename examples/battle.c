// A battle map, seen from above: Fanlight's library, drawn with SDL's plain renderer.
// Walk with WASD and aim with the mouse. Q and E change the angle, and a click breaks lit crates.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <fanlight.h>
#include <stdlib.h>

enum {
    WIDTH = 22,
    HEIGHT = 11,
    TILE = 48, ///< In pixels, like the next.
    ATLAS = 512,
};
static const char MAP[] = "######################"
                          "#........#....mmmm...#"
                          "#..##....#...........#"
                          "#..#.....%.......%%%.#"
                          "#........%.......%...#"
                          "#........%.......%%%.m"
                          "#........%...........m"
                          "#..%%........====....m"
                          "#..%%......#.....#...#"
                          "#................###.#"
                          "######################";

// The kinds of tile are ours: floor, crate, rock, glass and mirror.
static const char GLYPHS[] = ".%#=m";
static const fl_TileKind KINDS[] = {{.flags = 0},
                                    {.flags = FL_SOLID | FL_OPAQUE},
                                    {.flags = FL_SOLID | FL_OPAQUE},
                                    {.flags = FL_SOLID},
                                    {.flags = FL_SOLID | FL_OPAQUE | FL_MIRROR}};
static const uint32_t COLOURS[] = {0x161a26, 0x966238, 0x4a5068, 0x34607c, 0xcde1f0};
static const int FLOOR = 0, CRATE = 1;

/// Ends the program on an error, and otherwise hands on a list's count.
static int checked(int result)
{
    if (result < 0) {
        SDL_Log("%s", fl_result_text(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

static void draw_square(SDL_Renderer *renderer, double x, double y, double side, uint32_t rgb)
{
    const int size = (int)(side * TILE);
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    SDL_RenderFillRect(renderer, &(SDL_Rect){(int)(x * TILE), (int)(y * TILE), size, size});
}

static void draw_fan(SDL_Renderer *renderer, SDL_Texture *atlas, fl_Fan *fan)
{
    const fl_Vertex *mesh;
    const int count = checked(fl_fan_mesh(fan, &mesh));
    SDL_Vertex corners[3];
    for (int i = 0; i < count; i++) {
        corners[i % 3] = (SDL_Vertex){
            {mesh[i].x * TILE, mesh[i].y * TILE}, {255, 214, 120, 255}, {mesh[i].u, mesh[i].v}};
        if (i % 3 == 2) {
            SDL_RenderGeometry(renderer, atlas, corners, 3, NULL, 0); // SDL batches these.
        }
    }
}

static SDL_Texture *make_atlas(SDL_Renderer *renderer)
{
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, ATLAS, ATLAS, 32, SDL_PIXELFORMAT_RGBA32);
    checked(fl_atlas_paint(image->pixels, ATLAS));
    SDL_Texture *atlas = SDL_CreateTextureFromSurface(renderer, image);
    SDL_SetTextureScaleMode(atlas, SDL_ScaleModeLinear);
    SDL_FreeSurface(image);
    return atlas;
}

/// Marks the crates that the fan lights, and breaks them if it `fires`.
static void hit_crates(SDL_Renderer *renderer, fl_Terrain *terrain, fl_Fan *fan, bool fires)
{
    const fl_Cell *cells;
    const int count = checked(fl_fan_lit_cells(fan, FL_LIT_FACE, &cells));
    for (int i = 0; i < count; i++) {
        if (fl_terrain_get(terrain, cells[i]) == CRATE) {
            draw_square(renderer, cells[i].x + 0.35, cells[i].y + 0.35, 0.3, 0xffd678);
            checked(fl_terrain_set(terrain, cells[i], fires ? FLOOR : CRATE));
        }
    }
}

static void steer(fl_Body *hero, fl_FanDef *light, const fl_Terrain *terrain, double seconds)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    hero->velocity.x = 6 * (keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]);
    hero->velocity.y = 6 * (keys[SDL_SCANCODE_S] - keys[SDL_SCANCODE_W]);
    checked(fl_body_slide(hero, terrain, seconds));

    SDL_Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    const fl_Vec2 at = light->origin = hero->position;
    light->aim = 180 / 3.14159265359 * SDL_atan2(mouse.y - at.y * TILE, mouse.x - at.x * TILE);
    light->spread += 180 * seconds * (keys[SDL_SCANCODE_E] - keys[SDL_SCANCODE_Q]);
    light->spread = SDL_clamp(light->spread, 10, 360);
}

int main(void)
{
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(WIDTH * TILE, HEIGHT * TILE, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return EXIT_FAILURE;
    }
    SDL_Texture *atlas = make_atlas(renderer);
    uint8_t tiles[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        tiles[i] = (uint8_t)(SDL_strchr(GLYPHS, MAP[i]) - GLYPHS);
    }
    const fl_TerrainDef map = {WIDTH, HEIGHT, tiles, KINDS, SDL_arraysize(KINDS)};
    fl_Terrain *terrain;
    fl_Fan *fan;
    checked(fl_terrain_create(&terrain, &map, NULL));
    checked(fl_fan_create(&fan, NULL));
    fl_Body hero = {.position = {5.5, 5.5}, .half_size = {0.3, 0.3}};
    fl_FanDef light = {.spread = 90, .range = 8, .max_bounces = 4};

    Uint64 before = SDL_GetTicks64();
    for (bool quits = false; !quits;) {
        bool fires = false;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            quits |= event.type == SDL_QUIT;
            fires |= event.type == SDL_MOUSEBUTTONDOWN;
        }
        const Uint64 now = SDL_GetTicks64();
        steer(&hero, &light, terrain, SDL_min((double)(now - before) / 1000, 0.1));
        before = now;
        checked(fl_fan_clip(fan, terrain, &light));

        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const fl_Cell cell = {i % WIDTH, i / WIDTH};
            draw_square(renderer, cell.x, cell.y, 1, COLOURS[fl_terrain_get(terrain, cell)]);
        }
        draw_fan(renderer, atlas, fan);
        hit_crates(renderer, terrain, fan, fires);
        draw_square(renderer, hero.position.x - 0.3, hero.position.y - 0.3, 0.6, 0xffffff);
        SDL_RenderPresent(renderer);
        char title[80];
        SDL_snprintf(title, sizeof title, "Battle: at %d, %d; %d degrees; %d square tiles lit",
                     (int)hero.position.x, (int)hero.position.y, (int)light.spread,
                     (int)fl_fan_area(fan));
        SDL_SetWindowTitle(window, title);
    }
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return EXIT_SUCCESS;
}
