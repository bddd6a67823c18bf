package isocade.app;

import android.app.NativeActivity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Bundle;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.provider.Settings;
import android.view.InputDevice;
import java.util.Locale;

/**
 * What the NDK does not offer. Input, the surface and the life cycle reach Rust without passing through here.
 *
 * <p>Rust calls the public methods that override nothing, by name and from its own thread.
 */
public final class MainActivity extends NativeActivity implements InputManager.InputDeviceListener {
    static {
        // NativeActivity loads it too, but not in a way that lets the native methods below be found.
        System.loadLibrary("isocade_android");
    }

    private final Screen screen = new Screen(this);
    private final Exporter exporter = new Exporter(this);
    private final Importer importer = new Importer(this);
    private volatile ClipboardManager clipboard;
    private volatile AudioFocus audioFocus;

    /** The window's size and the margins that something covers, in pixels, and the display's rate. */
    static native void windowChanged(int width, int height, int left, int top, int right, int bottom, float hertz);

    static native void deviceRemoved(int device);

    /** The code is one of those in {@link AudioFocus}. */
    static native void audioFocusChanged(int code);

    /** The error is null if the file was written. */
    static native void exportEnded(String error);

    /** The error is null if the file was read. */
    static native void importEnded(byte[] contents, String error);

    @Override
    protected void onCreate(Bundle state) {
        // Older versions make these only on a thread with a Java looper, and Rust's starts in super.onCreate.
        clipboard = getSystemService(ClipboardManager.class);
        audioFocus = new AudioFocus(getSystemService(AudioManager.class));
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        getSystemService(InputManager.class).registerInputDeviceListener(this, null);
        screen.open();
    }

    @Override
    protected void onDestroy() {
        screen.close();
        getSystemService(InputManager.class).unregisterInputDeviceListener(this);
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        if (hasFocus) {
            screen.arrangeBars();
        }
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        Uri place = result == RESULT_OK && data != null ? data.getData() : null;
        if (request == Exporter.REQUEST) {
            exporter.finish(place);
        } else if (request == Importer.REQUEST) {
            importer.finish(place);
        }
    }

    @Override
    public void onInputDeviceAdded(int device) {}

    @Override
    public void onInputDeviceChanged(int device) {}

    @Override
    public void onInputDeviceRemoved(int device) {
        deviceRemoved(device);
    }

    public String language() {
        return Locale.getDefault().getLanguage();
    }

    public int requestAudioFocus() {
        return audioFocus.request();
    }

    public void abandonAudioFocus() {
        audioFocus.abandon();
    }

    public void setScreenMode(boolean isLandscape, boolean isFullscreen, boolean staysAwake) {
        runOnUiThread(() -> screen.setScreenMode(isLandscape, isFullscreen, staysAwake));
    }

    public void vibratePhone(int milliseconds, int amplitude) {
        runOnUiThread(() -> vibrate(getSystemService(Vibrator.class), milliseconds, amplitude));
    }

    @SuppressWarnings("deprecation") // Its replacement needs API 31.
    public void vibratePad(int device, int milliseconds, int amplitude) {
        runOnUiThread(() -> {
            InputDevice pad = InputDevice.getDevice(device);
            vibrate(pad == null ? null : pad.getVibrator(), milliseconds, amplitude);
        });
    }

    public String padModel(int device) {
        InputDevice pad = InputDevice.getDevice(device);
        return pad == null ? "unknown" : String.format(Locale.ROOT, "%04x:%04x", pad.getVendorId(), pad.getProductId());
    }

    public void copyText(String text) {
        clipboard.setPrimaryClip(ClipData.newPlainText("Isocade", text));
    }

    public String pasteText() {
        ClipData clip = clipboard.getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        if (text == null) {
            throw new IllegalStateException("There is no text on the clipboard.");
        }
        return text.toString();
    }

    public void exportFile(String name, byte[] contents) {
        runOnUiThread(() -> exporter.begin(name, contents));
    }

    public void openFile(int mostBytes) {
        runOnUiThread(() -> importer.begin(mostBytes));
    }

    /** The accessibility setting "Remove animations" sets this scale to zero. */
    public boolean reducesMotion() {
        return Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
    }

    public void leave() {
        runOnUiThread(() -> moveTaskToBack(true));
    }

    private static void vibrate(Vibrator vibrator, int milliseconds, int amplitude) {
        if (vibrator != null && vibrator.hasVibrator() && milliseconds > 0) {
            vibrator.vibrate(VibrationEffect.createOneShot(milliseconds, amplitude));
        }
    }
}
