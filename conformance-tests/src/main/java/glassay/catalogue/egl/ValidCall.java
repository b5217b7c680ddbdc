package glassay.catalogue.egl;

import static javax.microedition.khronos.egl.EGL11.*;

import glassay.api.EglCommand;
import glassay.api.Signature;
import java.lang.reflect.Method;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import org.jspecify.annotations.Nullable;

/** A call of any command with arguments that meet no exception clause, of which a case then spoils one. */
final class ValidCall {
    private final EglCommand command;
    private final @Nullable Object[] arguments;

    ValidCall(EglCommand command, EglHandles handles) {
        this.command = command;
        this.arguments = command.parameters().stream()
                .map(role -> switch (role) {
                    case DISPLAY -> handles.display();
                    case CONFIG -> handles.config();
                    case SURFACE -> handles.surface();
                    case CONTEXT -> handles.context();
                    case NATIVE, BIND_TARGET -> new Object();
                    case TOKEN -> token(command);
                    case NUMBER, CAPACITY -> 1;
                    case ATTRIBUTES -> EglScriptBuilder.list();
                    case CONFIGS -> new EGLConfig[1];
                    default -> (Object) EglScriptBuilder.room(role.outputs());
                })
                .toArray();
    }

    ValidCall with(int position, @Nullable Object argument) {
        arguments[position] = argument;
        return this;
    }

    void make(EglScriptBuilder egl) {
        Signature signature = command.signature();
        try {
            Method method = EGL11.class.getMethod(
                    signature.name(), signature.parameterTypes().toArray(Class<?>[]::new));
            if (method.getDeclaringClass() == EGL11.class) {
                egl.needsEgl11();
            }
            method.invoke(egl, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot record " + signature, e);
        }
    }

    private static int token(EglCommand command) {
        return switch (command) {
            case QUERY_STRING -> EGL_VENDOR;
            case SURFACE_ATTRIB -> EGL_MIPMAP_LEVEL;
            case BIND_TEX_IMAGE, RELEASE_TEX_IMAGE -> EGL_BACK_BUFFER;
            default -> EGL_CONFIG_ID;
        };
    }
}
