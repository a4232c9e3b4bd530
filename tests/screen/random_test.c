/** Whatever is clicked and pressed, the picture ends up showing the game. */
#include "player.h"

#include "base/dice.h"
#include "base/numbers.h"
#include "battle/fog.h"
#include "game/autoplay.h"
#include "game/exploring.h"

enum { INPUTS_A_LEVEL = 60 };

static int below(Dice *dice, size_t count)
{
    return (int)dice_between(dice, 0, (int64_t)count - 1);
}

static void do_anything(Player *player, Dice *dice)
{
    static const SDL_Keycode KEYS[] = {SDLK_ESCAPE, SDLK_RETURN, SDLK_SPACE, SDLK_TAB, SDLK_1,  SDLK_2,
                                       SDLK_e,      SDLK_i,      SDLK_z,     SDLK_y,   SDLK_F5, SDLK_F9};
    const Ui *ui = &player->view->ui;
    Rect rect = ui->controls.items[below(dice, ui->controls.count)].rect;
    int kind = below(dice, 3);
    if (kind == 0) {
        press_key(player, KEYS[below(dice, COUNT_OF(KEYS))]);
    } else if (kind == 1 && !rect_is_empty(rect)) {
        click_at(player, (Pixel){rect.x + rect.width / 2, rect.y + rect.height / 2});
    } else {
        int x = below(dice, 6);
        click_at(player, cell_pixel(player, x, below(dice, 3)));
    }
}

static void assert_scene_shows_game(const Player *player)
{
    const Scene *scene = player->view->session.scene;
    const Battle *battle = game_of(player)->battle;
    if (scene_is_busy(scene) || game_is_asking(game_of(player))) {
        return;
    }
    assert_ptr_equal(scene_level(scene), battle->level);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        const ShownUnit *shown = scene_unit(scene, i);
        assert_int_equal(shown && shown->present,
                         unit->presence == UNIT_ALIVE && fog_shows(battle, battle->home, unit));
        if (shown && shown->present) {
            assert_int_equal(shown->floor, unit->floor);
            assert_int_equal(shown->hp, unit->hp);
        }
    }
}

static void random_input_keeps_the_scene_in_step(void **state)
{
    static const char *const LEVELS[] = {"yard", "ranks", "store", "gate", "flawed", "raid"};
    int64_t commands = 0;
    for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
        Player *player = play(state, LEVELS[level]);
        Dice dice = dice_seeded(1, level);
        for (int i = 0; i < INPUTS_A_LEVEL; i++) {
            int64_t before = game_of(player)->command_count;
            do_anything(player, &dice);
            assert_scene_shows_game(player);
            commands += game_of(player)->command_count > before;
        }
    }
    assert_true(commands >= 20);
}

static void walk_anyhow(Player *player, Dice *dice)
{
    static const SDL_Keycode KEYS[] = {SDLK_w, SDLK_a, SDLK_s, SDLK_d, SDLK_e, SDLK_e, SDLK_TAB, SDLK_2};
    SDL_Keycode key = KEYS[below(dice, COUNT_OF(KEYS))];
    if (below(dice, 2)) {
        int x = 400 + below(dice, 600);
        click_at(player, (Pixel){x, 150 + below(dice, 420)});
    } else {
        send_key(player, key, true);
    }
    for (int frames = 1 + below(dice, 6); frames > 0; frames--) {
        run_frame(player, 200);
    }
    send_key(player, key, false);
    settle(player);
}

static void random_walks_keep_the_scene_in_step(void **state)
{
    Player *player = *state;
    use_mod(player, "../mods/wilds");
    play(state, "wilds");
    Session *session = &player->view->session;
    Dice dice = dice_seeded(1, 0);
    for (int i = 0; i < INPUTS_A_LEVEL * 2; i++) {
        if (game_is_exploring(session->game) && !scene_is_busy(session->scene)) {
            walk_anyhow(player, &dice);
        } else if (scene_held_line(session->scene)) {
            press_key(player, SDLK_RETURN);
        } else if (game_can_proceed(session->game)) {
            click_button(player, ACTION_PROCEED, 0, NULL);
        } else if (!session->game->battle->over) {
            assert_true(session_conclude(session, game_run_ai(session->game, &session->error), TROUBLE_AI));
            session->skipping = true;
            settle(player);
        }
        assert_int_equal(session->trouble, TROUBLE_NONE);
        assert_scene_shows_game(player);
    }
    assert_true(session->game->command_count >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {PLAYER_TEST(random_input_keeps_the_scene_in_step),
                                       PLAYER_TEST(random_walks_keep_the_scene_in_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
