/* The verifier's rules, with the verdicts and loads recorded from HotSpot 8, 11, 17, 21 and 25. */
#include "classfile/verify/tests/subject.h"

#include "dev/testkit/testkit.h"

/*
 * What Java 8 does with versions 49, 50 and 52, and then each release that differs from the one
 * before. An outcome is a verdict, followed by the classes that were loaded.
 */
typedef struct rule {
    subject text;
    const char *outcomes;
} rule;

/* clang-format off */
static const rule rules[] = {
    /* What a comparison loads. */
    {{.method = "m:(LM;)LM;", "aload_0 areturn"}, "+ + +"},
    {{.method = "m:(LM;)Ljava/lang/Object;", "aload_0 areturn"}, "+ + +"},
    {{.method = "m:()LM;", "aconst_null areturn"}, "+ + +"},
    {{.method = "m:(LB;)LA;", "aload_0 areturn"}, "+AB +AB +AB"},
    {{.method = "m:(LA;)LB;", "aload_0 areturn"}, "VBA VBA VBA"},
    {{.method = "m:(LM;)LI;", "aload_0 areturn"}, "+I +I +I"},
    {{.method = "m:(LM;)LA;", "aload_0 areturn"}, "NAM NAM NAM"},
    {{.method = "m:(LA;)LM;", "aload_0 areturn"}, "NM NM NM"},
    {{.method = "m:(LI;)LA;", "aload_0 areturn"}, "VAI VAI VAI"},
    {{.method = "m:([LB;)[LA;", "aload_0 areturn"}, "+AB +AB +AB"},
    {{.method = "m:([LB;)LA;", "aload_0 areturn"}, "V VA VA"},
    {{.method = "m:([LB;)LM;", "aload_0 areturn"}, "V NM NM"},
    {{.method = "m:(LB;)[LA;", "aload_0 areturn"}, "V V V"},
    {{.method = "m:(LB;)[I", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([I)LI;", "aload_0 areturn"}, "+I +I +I, from 11: +I +I VI"},
    {{.method = "m:([I)LA;", "aload_0 areturn"}, "VA VA VA"},
    {{.method = "m:([[I)[LI;", "aload_0 areturn"}, "+I +I +I, from 11: +I +I VI"},
    {{.method = "m:([LA;)LI;", "aload_0 areturn"}, "V +I +I, from 11: V VI VI"},
    {{.method = "m:([LA;)Ljava/lang/Cloneable;", "aload_0 areturn"}, "+ + +"},
    {{.method = "m:([[LA;)[Ljava/lang/Cloneable;", "aload_0 areturn"}, "+ + +"},
    {{.method = "m:([[I)[Ljava/lang/Cloneable;", "aload_0 areturn"}, "+ + +"},
    {{.method = "m:([Z)[B", "aload_0 areturn"}, "+ + V, from 11: V V V"},
    {{.method = "m:([I)[Z", "aload_0 areturn"}, "V + +, from 11: V V V"},
    {{.method = "m:([I)[B", "aload_0 areturn"}, "V + +, from 11: V V V"},
    {{.method = "m:([I)[C", "aload_0 areturn"}, "V + +, from 11: V V V"},
    {{.method = "m:([I)[S", "aload_0 areturn"}, "V + +, from 11: V V V"},
    {{.method = "m:([[I)[[C", "aload_0 areturn"}, "V + +, from 11: V V V"},
    {{.method = "m:([I)[F", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([I)[J", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([C)[I", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([B)[S", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([[I)[C", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([I)[[C", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([I)V", "aload_0 iconst_0 caload return"}, "V V V"},
    {{.method = "m:([I)[Ljava/lang/Object;", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([I)[LA;", "aload_0 areturn"}, "V V V"},
    {{.method = "m:([LA;)[I", "aload_0 areturn"}, "V V V"},
    {{.method = "m:(LB;LE;)V", "aload_0 aload_1 invokestatic #M.m:(LA;LI;)V return"},
     "+ABI +IAB +IAB"},
    {{.method = "m:(LB;LE;)V", "aload_0 aload_1 invokevirtual #A.m:(LI;)V return"},
     "+ABI +IAB +IAB"},
    {{.method = "m:(LB;LE;)V", "aload_0 aload_1 putfield #A.f:LI; return"}, "+ABI +IAB +IAB"},
    {{.method = "m:(LM;)V", "aload_0 invokeinterface #I!m:()V 1 0 return"}, "+I +I +I"},
    {{.method = "m:([LA;)V", "aload_0 invokeinterface #I!m:()V 1 0 return"},
     "V +I +I, from 11: V VI VI"},
    {{.method = "m:(LE;)V", "aload_0 athrow"}, "+E +E +E"},
    {{.method = "m:(LA;)V", "aload_0 athrow"}, "VA VA VA"},
    {{.method = "m:()V", "return athrow", "=2 65 7 #M", "=1 =2 =1 #M"}, "NM NM NM"},
    {{.method = "m:()V", "return athrow", "=1 65 7 #A", "=0 =1 =1 #A"}, "VA VA VA"},
    {{.method = "m:([LA;)V", "aload_0 iconst_0 new #M instanceof #M anewarray #M aastore return"},
     "V V V"},
    {{.method = "m:([LA;)V", "aload_0 iconst_0 aload_0 checkcast #M instanceof #M anewarray #M aastore return"},
     "+ + +"},

    /* Where paths meet. */
    {{.method = "m:(ILA;LE;)V", "iload_0 ifeq =7 aload_1 goto =4 aload_2 pop return", "=2 8 64 7 #java/lang/Object"},
     "+AE + +"},
    {{.method = "m:(ILI;LM;)V", "iload_0 ifeq =7 aload_1 goto =4 aload_2 pop return", "=2 8 64 7 #java/lang/Object"},
     "+I + +"},
    {{.method = "m:(ILM;LI;)V", "iload_0 ifeq =7 aload_1 goto =4 aload_2 pop return", "=2 8 64 7 #java/lang/Object"},
     "NM + +"},
    {{.method = "m:(ILjava/lang/Object;LM;)V", "iload_0 ifeq =7 aload_1 goto =4 aload_2 pop return"},
     "+ + V"},
    {{.method = "m:(ILM;Ljava/lang/Object;)V", "iload_0 ifeq =7 aload_1 goto =4 aload_2 pop return"},
     "NM NM V"},
    {{.method = "m:(ILB;LA;)LA;", "iload_0 ifeq =7 aload_1 goto =4 aload_2 areturn", "=2 8 64 7 #A"},
     "+BA +AB +AB"},
    {{.method = "m:(ILA;LI;)LA;", "iload_0 ifeq =7 aload_1 goto =4 aload_2 areturn"}, "VAI VAI V"},
    {{.method = "m:(ILA;LE;)V", "iload_0 ifeq =5 aload_2 astore_1 return", "=1 6"}, "+AE +AE VAE"},
    {{.method = "m:(I)V", "iload_0 ifeq =4 iconst_0 return", "=1 5"}, "V V V"},

    /* Protected members. */
    {{.method = "m:(Lp/Base;)I", "aload_0 getfield #p/Base.f:I ireturn"}, "V V V"},
    {{.method = "m:(LT;)I", "aload_0 getfield #p/Base.f:I ireturn"}, "+ + +"},
    {{.method = "m:(Lp/Base;)V", "aload_0 invokevirtual #p/Base.m:()V return"}, "V V V"},
    {{.method = "m:(LA;)V", "aload_0 invokevirtual #java/lang/Object.clone:()Ljava/lang/Object; return"},
     "VA VA VA"},
    {{.method = "m:([I)V", "aload_0 invokevirtual #java/lang/Object.clone:()Ljava/lang/Object; return"},
     "+ + +"},
    {{.method = "m:([I)V", "aload_0 invokevirtual #java/lang/Object.finalize:()V return"},
     "V V V"},
    {{.method = "m:()V", "new #p/Base iconst_0 invokespecial #p/Base.<init>:(I)V return"},
     "+ V V, from 11: V V V"},

    /* Objects that are not initialized. */
    {{.method = "m:()V", "new #A monitorenter return"}, "V + +"},
    {{.method = "m:()V", "new #A dup if_acmpeq =3 return", "=1 7"}, "V + +"},
    {{.method = "m:()V", "new #A ifnull =3 return", "=1 6"}, "+ + +"},
    {{.method = "m:()V", "new #A astore_0 nop goto =-1", "=1 252 =4 8 =0"}, "+ + +"},
    {{.method = "m:()V", "new #A nop goto =-1", "=1 67 8 =0"}, "+ + +"},
    {{.method = "m:()V", "new #A goto =0", "=1 67 8 =0"}, "+ + +"},
    {{.method = "m:()V", "new #A astore_0 goto =-4", "=1 0"}, "+ + +"},
    {{.method = "m:()V", "new #A invokespecial #B.<init>:()V return"}, "V V V"},
    {{.method = "m:([LA;)V", "aload_0 iconst_0 new #A aastore return"}, "V V V"},
    {{.method = ".<init>:()V", "return"}, "V V V"},
    {{.method = ".<init>:()V", "nop goto =-1", "=1 0"}, "+ + +"},
    {{.method = ".<init>:()V", "aload_0 invokespecial #A.<init>:()V return"}, "V V V"},
    {{.method = ".<init>:()V", "aload_0 iconst_0 putfield #T.own:I aload_0 invokespecial #p/Base.<init>:()V return"},
     "+ + +"},
    {{.method = ".<init>:()V", "aload_0 aload_0 putfield #T.own:LI; aload_0 invokespecial #p/Base.<init>:()V return"},
     "+I +I V"},
    {{.method = ".<init>:()V", "aload_0 aload_0 putfield #T.own:I aload_0 invokespecial #p/Base.<init>:()V return"},
     "V V V"},
    {{.method = ".<init>:()V", "aload_0 aload_0 putfield #T.f:LI; aload_0 invokespecial #p/Base.<init>:()V return"},
     "V V V"},
    {{.method = ".<init>:(LA;)V", "aload_1 aload_0 putfield #T.own:LI; return"}, "VA VA V"},
    {{.method = ".<init>:()V", "aload_0 iconst_0 putfield #T.f:I aload_0 invokespecial #p/Base.<init>:()V return"},
     "V V V"},
    {{.method = ".<init>:()V", "aload_0 invokespecial #p/Base.<init>:()V return athrow", "=1 69 7 #java/lang/Throwable", "=0 =4 =5 =0"},
     "+ + V"},
    {{.method = ".<init>:()V", "aload_0 invokespecial #p/Base.<init>:()V return athrow", "=1 255 =5 =0 =1 7 #java/lang/Throwable", "=0 =4 =5 =0"},
     "+ + V"},
    {{.method = ".<init>:()V", "aload_0 invokespecial #p/Base.<init>:()V return return", NULL, "=0 =4 =5 =0"},
     "V V V"},

    /* Frames, and version 50's second try. */
    {{.method = "m:()V", "goto =3 return"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=1 3"}, "+ + +"},
    {{.method = "m:()V", "goto =3 return", "=2 3"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 3 0"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 67 9"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 67 7 =0"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 67 8 =0"}, "+ + F"},
    {{.method = "m:()V", "goto =3 return", "=1 128"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 1"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=1 9"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=2 1 200"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=2 1 64 9"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=1 250 =3"}, "+ + F"},
    {{.method = "m:()V", "goto =3 return", "=1 255 =3 =17 17*( 0 ) =0"}, "+ + F"},
    {{.method = "m:()V", "4*( iconst_0 ) pop return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) dup return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) swap return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) pop2 return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) dup2 return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) dup_x1 return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) dup_x2 return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) dup2_x1 return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "4*( iconst_0 ) dup2_x2 return", "=1 255 =4 =0 =4 4*( 0 )"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "iconst_0 iconst_0 pop2 return", "=1 255 =2 =0 =2 0 1"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "iconst_0 iconst_0 pop2 return", "=1 255 =2 =0 =2 1 0"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "iconst_0 iconst_0 swap return", "=1 255 =2 =0 =2 0 1"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "iconst_0 iconst_0 dup_x1 return", "=1 255 =2 =0 =2 0 1"},
     "+ + +, from 11: + + V"},
    {{.method = "m:()V", "lconst_0 pop2 return", "=1 255 =1 =0 =2 0 0"}, "+ + +, from 11: + + V"},
    {{.method = "m:()V", "lconst_0 pop return", "=1 255 =1 =0 =2 0 0"}, "V + +, from 11: V V V"},
    {{.method = "m:()V", "iconst_0 astore_0 return", "=1 65 0"}, "V V V"},
    {{.method = "m:()V", "goto =3 return", "=1 3 9"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 3 200"}, "+ F F"},
    {{.method = "m:()V", "goto =3 return", "=1 9 0"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=2 9"}, "+ + V"},
    {{.method = "m:()V", "goto =3 return", "=0 3"}, "+ F F, from 25: + + V"},
    {{.method = "m:()V", "goto =3 return", "=1 67 8 =0 0"}, "+ + F"},
    {{.method = "m:()V", "goto =3 return", "=1 250 =3 0"}, "+ + F"},
    {{.method = "m:()V", "goto =3 return", "=2 250 =3 200"}, "+ + F"},
    {{.method = "m:()V", "goto =3 return", "=2 1 250 =1"}, "+ + V"},
    {{.method = "m:()V", "return", "0"}, "+ F F"},
    {{.method = "m:()V", "return", "=0"}, "+ + +"},
    {{.method = "m:()V", "return", "=0 0"}, "+ F F, from 25: + + +"},
    {{.method = "m:(LA;)V", "goto =3 return", "=1 255 =3 =1 7 #M =0"}, "+ NM NM"},
    {{.method = "m:()V", "sipush =0 return athrow", "=1 68 7 #java/lang/Throwable", "=1 =3 =4 =0"},
     "F F F"},
    {{.method = "m:()V", "sipush =0 return", NULL, "=0 =3 =1 =0"}, "F F F"},

    /* What is caught. */
    {{.method = "m:()V", "return athrow", "=1 65 7 #java/lang/Throwable", "=0 =1 =1 #E"}, "+E +E +E"},
    {{.method = "m:()V", "return athrow", "=1 65 7 #java/lang/Throwable", "=0 =1 =1 #A"}, "VA VA VA"},
    {{.method = "m:()V", "return athrow", "=1 65 7 #java/lang/Throwable", "=0 =1 =1 #M"}, "NM NM NM"},
    {{.method = "m:()V", "return athrow", "=1 65 7 #java/lang/Throwable", "=0 =1 =1 #[LE;"}, "VE VE V"},
    {{.method = "m:()V", "return athrow", "=1 65 7 #java/lang/Throwable", "=0 =1 =1 #[[LM;"}, "NM NM V"},
    {{.method = "m:()V", "return athrow", "=1 65 7 #java/lang/Throwable", "=0 =1 =1 #[I"}, "V V V"},

    /* Subroutines. */
    {{.method = "m:()V", "new #A astore_0 jsr =8 aload_0 invokespecial #A.<init>:()V return astore_1 ret 1"},
     "+ + V"},
    {{.method = "m:()V", "new #A jsr =7 invokespecial #A.<init>:()V return astore_1 ret 1"},
     "V V V"},
    {{.method = ".<init>:()V", "jsr =4 return astore_1 aload_0 invokespecial #p/Base.<init>:()V ret 1"},
     "+ + V"},
    {{.method = "m:()V", "jsr =4 return astore_0 jsr =4 return astore_1 ret 0"}, "+ + V"},
    {{.method = "m:()V", "jsr =4 return pop goto =-5"}, "+ + V"},
    {{.method = "m:(J)J", "jsr =5 lload_0 lreturn astore_1 ret 1"}, "V V V"},
    {{.method = "m:()V", "goto =6 astore_0 ret 0 jsr =-3"}, "V V V"},
    {{.method = "m:()V", "jsr =4 return astore_0 ret 0"}, "+ + V"},
    {{.method = "m:()V", "jsr =4 return astore_0 jsr =-1 ret 0"}, "V V V"},
    {{.method = "m:()V", "jsr =4 return astore_0 aload_0 ret 0"}, "V V V"},
    {{.method = "m:(I)I", "jsr =5 iload_0 ireturn astore_1 ret 1"}, "+ + V"},
    {{.method = "m:(I)I", "jsr =5 iload_0 ireturn astore_0 ret 0"}, "V V V"},
    {{.method = "m:(I)V", "jsr =4 return astore_1 iload_0 ifeq =5 ret 1 ret 1"}, "V V V"},
    {{.method = "m:()V", "new #A jsr =5 pop return astore_0 ret 0"}, "+ + V"},
    {{.method = "m:()V", "new #A jsr =5 pop2 return astore_0 iconst_0 ret 0"}, "+ + V"},

    /* Operands, dead code and the stack. */
    {{.method = "m:()V", "return pop return", "=1 1"}, "+ + V"},
    {{.method = "m:()V", "return iload 99 return", "=1 1"}, "V V V"},
    {{.method = "m:()V", "nop"}, "V V V"},
    {{.method = "m:()V", "202"}, "V V V"},
    {{.method = "m:()V", "iconst_0 lookupswitch 1 0 =0 =11 =0 =0 return", "=1 12"}, "V V +"},
    {{.method = "m:()V", "iconst_0 lookupswitch 0 0 =0 =27 =0 =2 =0 =1 =0 =27 =0 =1 =0 =27 return", "=1 28"},
     "V V V"},
    {{.method = "m:()V", "17*( iconst_0 ) return"}, "V V V"},
    {{.method = "m:()V", "lconst_0 pop return"}, "V V V"},
    {{.method = "m:()V", "lconst_0 lstore_0 iconst_0 istore_1 lload_0 return"}, "V V V"},
    {{.method = "m:()V", "ldc_w #M return"}, "+ + +"},
    {{.method = "m:()V", "ldc2_w #M return"}, "V V V"},
    {{.method = "m:()V", "invokestatic #I!m:()V return"}, "V V +"},
    {{.method = "m:()V", "aconst_null invokeinterface #I!m:()V 2 0 return"}, "V V V"},
    {{.method = "m:()V", "getstatic #[I.f:I return"}, "+ + V, from 11: + + +"},
    {{.method = "m:()V", "iconst_0 putstatic #[I.f:I return"}, "+ + V, from 11: + + +"},
    {{.method = "m:()V", "aconst_null getfield #[I.f:I return"}, "+ + V"},
    {{.method = ".m:()V", "aload_0 invokespecial #A.m:()V return"}, "V VA VA"},
    {{.method = ".m:()V", "aload_0 invokespecial #I!m:()V return"}, "V V VI"},
    {{.method = ".m:()V", "aload_0 invokespecial #I.m:()V return"}, "V +I +I, from 25: V VI VI"},
    {{.method = ".m:()V", "aload_0 invokespecial #M.m:()V return"}, "V NM NM"},
    {{.method = ".m:()V", "aload_0 invokespecial #java/lang/Object!m:()V return"},
     "V V V, from 25: V V +"},
    {{.method = ".m:()V", "aload_0 invokespecial #[I.m:()V return"}, "V V V"},

    /* What the format checks let through in some release. */
    {{.method = "m:()V", "invokestatic #A.<init>:()V return"}, "V V V"},
    {{.method = "m:()V", "invokestatic #I!<clinit>:()V return"}, "V V V"},
    {{.method = "m:()V", "new #A invokespecial #A!<init>:()V return"}, "V V +"},
    {{.method = "m:()V", "new #A invokespecial #A!<init>:()I return"}, "- - -, from 21: V V V"},
    {{.method = "m:()V", "new #A invokespecial #A.<init>:()I return"}, "- - -"},
    {{.method = "m:()V", "aconst_null invokeinterface #I!m:I 1 0 return"}, "- - -"},
    {{.method = "m:()V", "getstatic #A.f:V return"}, "- - -"},
    {{.method = ".<clinit>:()V", "aload_0 return"}, "V V +, from 11: V V -"},
    {{.method = "m:(LA;)L;", "aload_0 areturn"}, "N N V, from 11: - - -"},
    {{.method = "m:(L;)LA;", "aload_0 areturn"}, "NA NA VA, from 11: - - -"},
};
/* clang-format on */

static const char *outcome_of(const subject *text, unsigned major, unsigned release)
{
    outcome found = verify_subject(asm_finish(assemble_subject(text, major)), release);

    return test_format("%c%s", found.verdict, found.loads);
}

static const char *outcomes_of(const subject *text, unsigned release)
{
    return test_format("%s %s %s", outcome_of(text, 49, release), outcome_of(text, 50, release),
                       outcome_of(text, 52, release));
}

START_TEST(verdicts_and_loads_are_hotspots)
{
    static const unsigned later_releases[] = {11, 17, 21, 25};
    const subject *text = &rules[_i].text;
    const char *all = outcomes_of(text, 8), *previous = all;

    for (size_t i = 0; i < sizeof later_releases / sizeof *later_releases; i++) {
        const char *next = outcomes_of(text, later_releases[i]);

        if (strcmp(next, previous) != 0)
            all = test_format("%s, from %u: %s", all, later_releases[i], next);
        previous = next;
    }
    ck_assert_msg(strcmp(all, rules[_i].outcomes) == 0, "%s { %s } gives %s, not %s", text->method,
                  text->code, all, rules[_i].outcomes);
}
END_TEST

Suite *verify_rules_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("verify_rules", &tests);

    tcase_add_loop_test(tests, verdicts_and_loads_are_hotspots, 0, sizeof rules / sizeof *rules);
    return suite;
}
