export declare const { version, description }: Readonly<{
    version: string;
    description: string;
}>;
