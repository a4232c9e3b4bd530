#include "screen/ui/slider.h"

#include "base/numbers.h"

enum { KNOB = 16, THICKNESS = 6 };

void ui_slider(Ui *ui, Rect track, Slider slider, Action action)
{
    int filled =
        (int)((int64_t)track.width * (slider.value - slider.least) / int_max(1, slider.most - slider.least));
    int middle = track.y + track.height / 2;
    ui_fill(ui, (Rect){track.x, middle - THICKNESS / 2, track.width, THICKNESS}, PANEL_EDGE);
    ui_fill(ui, (Rect){track.x, middle - THICKNESS / 2, filled, THICKNESS}, INK_GOLD);
    ui_box(ui, (Rect){track.x + filled - KNOB / 2, middle - KNOB / 2, KNOB, KNOB},
           (BoxLook){ui_hovers(ui, track) ? INK : INK_GOLD, INK, KNOB / 2});
    ui_add_control(
        ui, (Control){
                .rect = track, .kind = CONTROL_SLIDER, .slider = slider, .action = action, .enabled = true});
}
