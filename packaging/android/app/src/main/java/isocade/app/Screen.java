package isocade.app;

import android.app.Activity;
import android.content.pm.ActivityInfo;
import android.graphics.Insets;
import android.hardware.display.DisplayManager;
import android.os.Build;
import android.view.Display;
import android.view.DisplayCutout;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;

/** Lays the window over the whole display, and reports its shape. Only the UI thread uses it. */
@SuppressWarnings("deprecation") // The older calls are for the versions that lack the newer ones.
final class Screen implements DisplayManager.DisplayListener {
    /** The games' own rate. A faster display would double the drawing, on a battery. */
    private static final float HERTZ = 60;

    private final Activity activity;
    private boolean isFullscreen = true;

    Screen(Activity activity) {
        this.activity = activity;
    }

    void open() {
        Window window = activity.getWindow();
        WindowManager.LayoutParams attributes = window.getAttributes();
        attributes.preferredRefreshRate = HERTZ;
        if (Build.VERSION.SDK_INT >= 30) {
            attributes.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
            window.setDecorFitsSystemWindows(false);
        } else if (Build.VERSION.SDK_INT >= 28) {
            attributes.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
        }
        window.setAttributes(attributes);
        arrangeBars();

        View decor = window.getDecorView();
        decor.getViewTreeObserver().addOnGlobalLayoutListener(this::report);
        // A half turn moves the cutout without changing any size.
        decor.setOnApplyWindowInsetsListener((view, insets) -> {
            view.post(this::report);
            return view.onApplyWindowInsets(insets);
        });
        activity.getSystemService(DisplayManager.class).registerDisplayListener(this, null);
    }

    void close() {
        activity.getSystemService(DisplayManager.class).unregisterDisplayListener(this);
    }

    void setScreenMode(boolean isLandscape, boolean isFullscreen, boolean staysAwake) {
        if (activity.isDestroyed()) {
            return;
        }
        int awake = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
        activity.getWindow().setFlags(staysAwake ? awake : 0, awake);
        activity.setRequestedOrientation(isLandscape
                ? ActivityInfo.SCREEN_ORIENTATION_SENSOR_LANDSCAPE
                : ActivityInfo.SCREEN_ORIENTATION_UNSPECIFIED);
        this.isFullscreen = isFullscreen;
        arrangeBars();
    }

    /** The system shows its bars again whenever another window takes the focus. */
    void arrangeBars() {
        View decor = activity.getWindow().getDecorView();
        if (Build.VERSION.SDK_INT < 30) {
            int underBars = View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
            int noBars = View.SYSTEM_UI_FLAG_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                    | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;
            decor.setSystemUiVisibility(isFullscreen ? underBars | noBars : underBars);
            return;
        }
        WindowInsetsController bars = decor.getWindowInsetsController();
        if (bars == null) {
            return;
        }
        bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        if (isFullscreen) {
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            bars.show(WindowInsets.Type.systemBars());
        }
    }

    @Override
    public void onDisplayAdded(int display) {}

    @Override
    public void onDisplayRemoved(int display) {}

    @Override
    public void onDisplayChanged(int display) {
        report();
    }

    private void report() {
        View decor = activity.getWindow().getDecorView();
        WindowInsets insets = decor.getRootWindowInsets();
        Display display = decor.getDisplay();
        int[] sides = insets == null ? new int[4] : covered(insets);
        float hertz = display == null ? HERTZ : display.getRefreshRate();
        MainActivity.windowChanged(decor.getWidth(), decor.getHeight(), sides[0], sides[1], sides[2], sides[3], hertz);
    }

    /** What cutouts and showing bars cover: left, top, right and bottom. */
    private static int[] covered(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets all = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            return new int[] {all.left, all.top, all.right, all.bottom};
        }
        int[] sides = {
            insets.getSystemWindowInsetLeft(),
            insets.getSystemWindowInsetTop(),
            insets.getSystemWindowInsetRight(),
            insets.getSystemWindowInsetBottom(),
        };
        DisplayCutout cutout = Build.VERSION.SDK_INT >= 28 ? insets.getDisplayCutout() : null;
        if (cutout != null) {
            sides[0] = Math.max(sides[0], cutout.getSafeInsetLeft());
            sides[1] = Math.max(sides[1], cutout.getSafeInsetTop());
            sides[2] = Math.max(sides[2], cutout.getSafeInsetRight());
            sides[3] = Math.max(sides[3], cutout.getSafeInsetBottom());
        }
        return sides;
    }
}
